import QtQuick
import QtQuick.Layouts
import Noughts

Stage {
    id: page

    readonly property var review: App.review

    title: review.title
    subtitle: [review.subtitle, review.summary].filter(Boolean).join(" · ")
    corner: Press {
        visible: page.review.coached
        text: "Values"
        glyph: "eye"
        wordless: Theme.compact
        keys: "V"
        kind: page.review.values ? "main" : "plain"
        onClicked: App.reviewer.switch_values()
    }
    beside: [
        Box {
            visible: page.review.coached && !(Theme.compact && page.review.summary && page.height < 640)

            Meter {
                Layout.fillWidth: true
                visible: !page.review.summary
                share: page.review.progress
                Accessible.role: Accessible.ProgressBar
                Accessible.name: "Reviewing"
            }
            Chart {
                visible: page.review.summary !== ""
                implicitHeight: Theme.tight ? 60 : 110
                labelWidth: 52
                values: page.review.chances
                guides: [[1, `${page.review.scene.sides.X.mark} wins`], [0.5, "Even"], [0, `${page.review.scene.sides.O.mark} wins`]]
                current: page.review.plies
                flagged: page.review.mistakes.map(ply => ply + 1)
                Accessible.name: `Who stood better. ${page.review.summary}`
                onPicked: plies => App.reviewer.step(plies)
            }
        },
        Box {
            color: page.review.better.length ? Theme.glow : Theme.card

            Paragraph {
                text: page.review.comment
                size: Theme.tight ? Theme.small : Theme.body
            }
        },
        MoveList {
            Layout.fillWidth: true
            Layout.fillHeight: !Theme.compact
            moves: page.review.moves
            sides: page.review.scene.sides
            plies: page.review.plies
            flagged: page.review.mistakes
            onStepped: plies => App.reviewer.step(plies)
        },
        GridLayout {
            Layout.fillHeight: false
            columns: Theme.compact ? -1 : 1

            Press {
                Layout.fillWidth: true
                visible: page.review.mistakes.length > (page.review.better.length ? 1 : 0)
                text: "Next mistake"
                keys: "M"
                onClicked: App.reviewer.next_mistake()
            }
            Press {
                Layout.fillWidth: true
                visible: page.review.mayAsk ?? false
                text: "Ask the coach (unrated)"
                onClicked: App.reviewer.ask_coach()
            }
            Press {
                Layout.fillWidth: true
                visible: (page.review.resumable ?? false) && !App.remote
                text: "Resume"
                kind: "main"
                onClicked: Qt.callLater(App.setup.carry_on, page.review.id)
            }
            Press {
                Layout.fillWidth: true
                visible: page.review.coached && !(page.review.resumable ?? false)
                text: "Try again from here"
                kind: "main"
                onClicked: Qt.callLater(App.reviewer.retry)
            }
        }
    ]

    Board {
        anchors.fill: parent
        focus: true
        scene: page.review.scene
        live: page.review.coached
        advice: ({cells: page.review.better, lines: []})
        labels: page.review.values ?? ({})
        onChosen: name => App.reviewer.explore(name)
    }
}
