import QtQuick
import QtQuick.Layouts
import Noughts

BoardPage {
    id: page

    readonly property var review: App.review
    readonly property string summary: review.findings?.summary ?? ""
    readonly property var mistakes: review.findings?.mistakes.map(mistake => mistake.ply) ?? []
    readonly property bool resumable: review.game.resume_id !== null

    title: `Review: ${review.game.title}`
    subtitle: [review.game.description, summary].filter(Boolean).join(" · ")
    corner: [
        BoardOptionsButton {
            scene: page.review.scene
        },
        AppButton {
            visible: page.review.coached
            text: "Values"
            glyph: "eye"
            iconOnly: Theme.compact
            keys: "V"
            kind: page.review.values ? "main" : "plain"
            onClicked: App.send("ShowValues", {shown: !page.review.values})
        }
    ]
    beside: [
        ColumnCard {
            visible: page.review.coached && !(Theme.compact && page.summary && page.height < 640)

            FractionBar {
                Layout.fillWidth: true
                visible: !page.summary
                share: page.review.positions_done / (page.review.game.moves.length + 1)
                Accessible.role: Accessible.ProgressBar
                Accessible.name: "Reviewing"
            }
            LineChart {
                visible: page.summary !== ""
                implicitHeight: Theme.tight ? 60 : 110
                labelWidth: 52
                values: page.review.findings?.chances ?? []
                guides: [[1, `${Theme.sideName(page.review.scene.sides.X, board.stones)} wins`], [0.5, "Even"], [0, `${Theme.sideName(page.review.scene.sides.O, board.stones)} wins`]]
                current: page.review.ply
                flagged: page.mistakes.map(ply => ply + 1)
                Accessible.name: `Who stood better. ${page.summary}`
                onPicked: ply => App.send("GoToPly", {ply})
            }
        },
        ColumnCard {
            color: page.review.better.length ? Theme.glow : Theme.card

            Paragraph {
                text: page.review.comment
                size: Theme.tight ? Theme.small : Theme.body
            }
        },
        MoveList {
            Layout.fillWidth: true
            Layout.fillHeight: !Theme.compact
            moves: page.review.game.moves
            sides: page.review.scene.sides
            stones: board.stones
            firstSide: page.review.game.first_side
            ply: page.review.ply
            flagged: page.mistakes
            onStepped: ply => App.send("GoToPly", {ply})
        },
        GridLayout {
            Layout.fillHeight: false
            columns: Theme.compact ? -1 : 1

            AppButton {
                Layout.fillWidth: true
                visible: page.mistakes.length > (page.review.better.length ? 1 : 0)
                text: "Next mistake"
                keys: "M"
                onClicked: App.send("GoToNextMistake")
            }
            AppButton {
                Layout.fillWidth: true
                visible: page.review.may_ask_coach
                text: "Ask the coach (unrated)"
                onClicked: App.send("AskCoach")
            }
            AppButton {
                Layout.fillWidth: true
                visible: page.resumable && !App.remote
                text: "Resume"
                kind: "main"
                onClicked: App.open("game", "ResumeGame", {game_id: page.review.game.resume_id})
            }
            AppButton {
                Layout.fillWidth: true
                visible: page.review.coached && !page.resumable
                text: "Try again from here"
                kind: "main"
                onClicked: App.open("game", "RetryFromHere")
            }
        }
    ]

    Board {
        id: board
        anchors.fill: parent
        focus: true
        scene: page.review.scene
        live: page.review.coached
        advice: ({cells: page.review.better, lines: []})
        labels: page.review.values ?? ({})
        onChosen: name => App.send("TryMove", {move: name})
    }
}
