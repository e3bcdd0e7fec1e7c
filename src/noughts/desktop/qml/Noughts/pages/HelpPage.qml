pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

ScrollColumn {
    id: page

    readonly property var keys: [
        ["Arrows, Enter", "Choose a cell and play it"],
        ["1 to 9", "Play that cell, on 3x3"],
        ["Tab", "Go to the next control"],
        ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
        ["H, V", "A hint, or the value of every move"],
        ["X, O, M", "In Swap2: play X, play O, or place two more stones. B and W play Black and White"],
        ["Ctrl+N", "Choose a new game"],
        ["Ctrl+M", "Turn the sound off or on"],
        ["Ctrl+R", "Restart, or a rematch"],
        ["Page Up, Down", "Step through the moves"],
        ["A, B, C", "In analysis: step through that candidate's line"],
        ["Home, End, S", "In analysis: the start, the end, the next variation"],
        ["P, Delete", "In analysis: promote the variation, delete the move"],
        ["Ctrl+V, Ctrl+C", "In analysis: paste a game or a position, copy the SGF"],
        ["Alt+1, Alt+2, ...", "Go to a page"],
        ["Esc", "Back to the game"],
        ["F1, F11", "Help, full screen"]
    ]

    Component.onCompleted: {
        if (!App.cards.length)
            App.send("ShowMenu");
        App.send("DescribeGame", {game: "3x3"});
    }

    PageTitle {
        text: "How to play"
    }
    GridLayout {
        columns: page.width > 820 ? 2 : 1
        columnSpacing: 12
        rowSpacing: 12

        Repeater {
            model: App.cards.length

            ColumnCard {
                id: box

                required property int index
                readonly property var game: App.cards[index]

                Layout.fillHeight: true
                Layout.preferredWidth: 1

                RowLayout {
                    spacing: 14

                    BoardThumbnail {
                        Layout.preferredWidth: Theme.compact ? 96 : 132
                        Layout.preferredHeight: Layout.preferredWidth
                        Layout.alignment: Qt.AlignTop
                        scene: box.game.picture
                    }
                    ColumnLayout {
                        Layout.alignment: Qt.AlignTop

                        Paragraph {
                            text: box.game.title
                            strong: true
                        }
                        Paragraph {
                            text: box.game.about
                            quiet: true
                        }
                    }
                }
            }
        }
    }
    SectionHeading {
        text: "Levels"
    }
    ColumnCard {
        Paragraph {
            text: "The bar shows how many 3x3 games out of 100 a flawless player wins."
            quiet: true
        }
        Repeater {
            model: App.gameDescription?.levels ?? []

            RowLayout {
                id: level

                required property var modelData
                required property int index

                spacing: 12

                FractionBar {
                    Layout.preferredWidth: Theme.compact ? 60 : 160
                    share: 0.8 - 0.2 * level.index
                }
                PlainText {
                    Layout.preferredWidth: 22
                    text: 80 - 20 * level.index
                    quiet: true
                }
                Paragraph {
                    text: `${level.index}, ${level.modelData.name}. ${level.modelData.about}.`
                }
            }
        }
    }
    SectionHeading {
        text: "The Swap2 opening"
    }
    ColumnCard {
        Paragraph {
            text: "In five in a row, starting is a great advantage. Swap2 takes it away. One player places three stones: X, O and X. The other chooses to play X, to play O, or to place two more stones and leave the choice to the first player. Then O moves. With stones, X is Black and O is White. Choose it under New game."
        }
    }
    SectionHeading {
        text: "Keys"
    }
    ColumnCard {
        Repeater {
            model: page.keys

            RowLayout {
                id: row

                required property var modelData

                PlainText {
                    Layout.preferredWidth: Theme.compact ? 130 : 200
                    text: row.modelData[0]
                    strong: true
                }
                Paragraph {
                    text: row.modelData[1]
                    quiet: true
                }
            }
        }
    }
}
