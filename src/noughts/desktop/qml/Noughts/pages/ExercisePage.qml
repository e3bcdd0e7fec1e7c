import QtQuick
import QtQuick.Layouts
import Noughts

// A puzzle, or an exercise of a lesson.
BoardPage {
    id: page

    readonly property var exercise: App.exercise
    readonly property bool solved: exercise.solved

    title: exercise.title
    subtitle: exercise.subtitle
    onSolvedChanged: (solved ? next : board).forceActiveFocus()
    beside: [
        ColumnCard {
            color: page.solved ? Theme.glow : Theme.card

            Paragraph {
                text: page.exercise.introduction
                size: Theme.compact ? Theme.small : Theme.large
            }
            Paragraph {
                text: page.exercise.instructions
                size: Theme.compact ? Theme.body : Theme.large
                strong: !page.solved
                quiet: page.solved
            }
            Paragraph {
                text: page.exercise.advice.text
                strong: page.solved
            }
            Paragraph {
                text: page.exercise.remark
            }
        },
        RowLayout {
            Layout.fillHeight: false

            AppButton {
                Layout.fillWidth: true
                visible: !page.solved
                enabled: page.exercise.accepts_move
                text: "Hint"
                glyph: "bulb"
                keys: "H"
                onClicked: App.send("RevealAnswer")
            }
            AppButton {
                id: next
                Layout.fillWidth: true
                visible: page.solved || page.exercise.skippable
                text: !page.solved ? "Skip" : page.exercise.ends_course ? "Done" : page.exercise.ends_lesson ? "Next lesson" : "Next"
                kind: page.solved ? "main" : "plain"
                onClicked: page.exercise.ends_course ? App.open("learn", "NextExercise") : Qt.callLater(App.send, "NextExercise")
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
        live: page.exercise.accepts_move
        advice: page.exercise.advice
        onChosen: name => App.send("AnswerExercise", {move: name})
    }
}
