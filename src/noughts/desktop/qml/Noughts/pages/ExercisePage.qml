import QtQuick
import QtQuick.Layouts
import Noughts

// A puzzle, or a step of a lesson.
Stage {
    id: page

    readonly property var exercise: App.exercise
    readonly property bool solved: exercise.solved

    title: exercise.title
    subtitle: exercise.subtitle
    onSolvedChanged: (solved ? next : board).forceActiveFocus()
    beside: [
        Box {
            color: page.solved ? Theme.glow : Theme.card

            Paragraph {
                text: page.exercise.task
                size: Theme.compact ? Theme.body : Theme.large
                strong: !page.solved
                quiet: page.solved
            }
            Paragraph {
                text: page.exercise.message
                strong: page.solved
            }
        },
        RowLayout {
            Layout.fillHeight: false

            Press {
                Layout.fillWidth: true
                visible: !page.solved
                enabled: page.exercise.live
                text: "Hint"
                glyph: "bulb"
                keys: "H"
                onClicked: App.school.reveal()
            }
            Press {
                id: next
                Layout.fillWidth: true
                visible: page.solved || page.exercise.skippable
                text: page.solved ? page.exercise.next : "Skip"
                kind: page.solved ? "main" : "plain"
                onClicked: Qt.callLater(App.school.go_on)
            }
        },
        Item {
            Layout.fillHeight: true
            visible: !Theme.compact
        }
    ]

    Board {
        id: board
        anchors.fill: parent
        focus: true
        scene: page.exercise.scene
        live: page.exercise.live
        advice: page.exercise.advice
        onChosen: name => App.school.answer(name)
    }
}
