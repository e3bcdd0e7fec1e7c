import QtQuick
import QtQuick.Layouts
import Noughts

Stage {
    id: page

    readonly property var menace: App.menace
    property string teacher: "level4"

    title: "MENACE"
    subtitle: Theme.tight ? menace.status : "It draws a bead to move. A win adds three of each bead drawn, a draw one, and a loss takes one."
    Component.onDestruction: App.lab.close()
    corner: Press {
        text: "Reset"
        kind: "quiet"
        onClicked: forget.open()
    }
    above: [
        Box {
            Layout.preferredWidth: 1
            Layout.fillHeight: true

            Paragraph {
                text: "Its latest matchbox"
                quiet: true
                size: Theme.small
            }
            Board {
                Layout.fillWidth: true
                implicitHeight: Theme.tight ? 96 : 138
                bare: true
                scene: page.menace.box
                labels: page.menace.boxBeads
                Accessible.name: Object.entries(labels).map(([name, label]) => `${name}: ${label.words}`).join(", ")
            }
        },
        Box {
            Layout.preferredWidth: 1
            Layout.fillHeight: true

            Paragraph {
                text: `Losses in ${page.menace.games}`
                quiet: true
                size: Theme.small
            }
            Chart {
                implicitHeight: Theme.tight ? 70 : 100
                labelWidth: 38
                values: page.menace.losses
                guides: [[1, "100%"], [0.5, "50%"], [0, "0"]]
                Accessible.name: `Lately it loses ${Math.round(100 * (values[values.length - 1] ?? 0))} per cent`
            }
        }
    ]
    beside: [
        Box {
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
        Press {
            Layout.fillWidth: true
            visible: page.menace.over
            text: "Play again"
            kind: "main"
            onClicked: App.lab.again()
        },
        Choice {
            Layout.fillHeight: false
            label: Theme.low && !Theme.compact ? "" : "Fast-forward, against"
            options: [["random", "random"], ["level2", "Medium"], ["level4", "Perfect"]]
            value: page.teacher
            onPicked: teacher => page.teacher = teacher
        },
        RowLayout {
            Layout.fillHeight: false
            enabled: !page.menace.practising

            Press {
                Layout.fillWidth: true
                text: "Train 100 games"
                onClicked: App.lab.practise(page.teacher, 100)
            }
            Press {
                Layout.fillWidth: true
                text: "1,000"
                Accessible.name: "Train 1,000 games"
                onClicked: App.lab.practise(page.teacher, 1000)
            }
        }
    ]

    Board {
        anchors.fill: parent
        focus: true
        scene: page.menace.scene
        live: page.menace.live
        labels: page.menace.beads
        onChosen: name => App.lab.move(name)
    }
    Sheet {
        id: forget
        title: "Reset MENACE?"
        action: "Forget everything"
        onAccepted: {
            close();
            App.lab.reset();
        }

        Paragraph {
            text: "Every matchbox goes back to its first beads."
        }
    }
}
