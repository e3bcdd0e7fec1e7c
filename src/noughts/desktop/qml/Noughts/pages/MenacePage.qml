import QtQuick
import QtQuick.Layouts
import Noughts

BoardPage {
    id: page

    readonly property var menace: App.menace
    property string teacher: "level4"

    title: "MENACE"
    subtitle: Theme.tight ? menace.status : "It draws a bead to move. A win adds three of each bead drawn, a draw one, and a loss takes one."
    Component.onDestruction: App.send("CloseMenace")
    corner: AppButton {
        text: "Reset"
        kind: "quiet"
        onClicked: forget.open()
    }
    above: [
        ColumnCard {
            Layout.preferredWidth: 1
            Layout.fillHeight: true

            Paragraph {
                text: "Its latest matchbox"
                quiet: true
                size: Theme.small
            }
            Board {
                Layout.fillWidth: true
                implicitHeight: Theme.tight ? 96 : Theme.px(138)
                bare: true
                scene: page.menace.box
                labels: page.menace.box_beads
                Accessible.name: Object.entries(labels).map(([name, label]) => `${name}: ${label.words}`).join(", ")
            }
        },
        ColumnCard {
            Layout.preferredWidth: 1
            Layout.fillHeight: true

            Paragraph {
                text: `Losses in ${page.menace.games}`
                quiet: true
                size: Theme.small
            }
            LineChart {
                implicitHeight: Theme.tight ? 70 : Theme.px(100)
                labelWidth: Theme.px(38)
                values: page.menace.losses
                guides: [[1, "100%"], [0.5, "50%"], [0, "0"]]
                Accessible.name: `Lately it loses ${Math.round(100 * (values[values.length - 1] ?? 0))} per cent`
            }
        }
    ]
    beside: [
        ColumnCard {
            visible: !Theme.tight

            Paragraph {
                text: page.menace.status
                strong: true
            }
        },
        Item {
            Layout.fillHeight: true
            visible: !Theme.compact
        },
        AppButton {
            Layout.fillWidth: true
            visible: page.menace.over
            text: "Play again"
            kind: "main"
            onClicked: App.send("RematchMenace")
        },
        OptionPicker {
            Layout.fillHeight: false
            label: Theme.low && !Theme.compact ? "" : "Fast-forward, against"
            options: [["random", "Random"], ["level2", "Medium"], ["level4", "Perfect"]]
            value: page.teacher
            onPicked: teacher => page.teacher = teacher
        },
        RowLayout {
            Layout.fillHeight: false
            enabled: !page.menace.training

            AppButton {
                Layout.fillWidth: true
                text: "Train 100 games"
                onClicked: App.send("TrainMenace", {teacher: page.teacher, games: 100})
            }
            AppButton {
                Layout.fillWidth: true
                text: "1,000"
                Accessible.name: "Train 1,000 games"
                onClicked: App.send("TrainMenace", {teacher: page.teacher, games: 1000})
            }
        }
    ]

    Board {
        anchors.fill: parent
        focus: true
        scene: page.menace.scene
        live: page.menace.accepts_move
        labels: page.menace.beads
        onChosen: name => App.send("MoveAgainstMenace", {move: name})
    }
    Sheet {
        id: forget
        title: "Reset MENACE?"
        action: "Forget everything"
        onAccepted: {
            close();
            App.send("ResetMenace");
        }

        Paragraph {
            text: "Every matchbox goes back to its first beads."
        }
    }
}
