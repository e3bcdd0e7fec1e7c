pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

ColumnLayout {
    id: progress

    readonly property var curve: App.progress?.curve ?? []
    readonly property var total: App.progress?.total ?? ({})

    spacing: 12

    Choice {
        options: App.progress?.games ?? []
        value: App.progress?.game
        onPicked: game => App.records.measure(game)
    }
    Box {
        GridLayout {
            columns: Theme.compact ? 3 : 6
            rowSpacing: 12

            Repeater {
                model: [["won", "Won"], ["drawn", "Drawn"], ["lost", "Lost"], ["streak", "Streak"], ["best_streak", "Best streak"], ["time", "Time played"]]

                ColumnLayout {
                    id: figure

                    required property var modelData

                    Layout.preferredWidth: 1
                    spacing: 0

                    Paragraph {
                        text: progress.total[figure.modelData[0]] ?? "0"
                        size: Theme.compact ? Theme.large : Theme.title
                        strong: true
                        Accessible.name: `${figure.modelData[1]} ${text}`
                    }
                    Paragraph {
                        text: figure.modelData[1]
                        quiet: true
                        size: Theme.small
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
    Box {
        Paragraph {
            text: progress.curve.length ? `Rating ${progress.curve[progress.curve.length - 1]}` : "No rating yet"
            strong: true
        }
        Paragraph {
            visible: progress.curve.length === 0
            text: "Finish a game against a level or another account, with no undo and no help."
            quiet: true
        }
        Chart {
            visible: progress.curve.length > 0
            values: progress.curve
            guides: [0, 1, 2, 3, 4].map(level => [600 + 200 * level, `Level ${level}`])
            Accessible.name: `Your rating went from ${progress.curve[0]} to ${progress.curve[progress.curve.length - 1]}`
        }
    }
    Box {
        visible: opponents.count > 0

        Paragraph {
            text: "By opponent"
            strong: true
        }
        Repeater {
            id: opponents
            model: App.progress?.opponents ?? []

            ColumnLayout {
                id: opponent

                required property var modelData

                spacing: 4

                Paragraph {
                    text: opponent.modelData.name
                }
                Meter {
                    Layout.fillWidth: true
                    share: (opponent.modelData.won + opponent.modelData.drawn / 2) / opponent.modelData.played
                }
                Paragraph {
                    text: `${opponent.modelData.won} won, ${opponent.modelData.drawn} drawn, ${opponent.modelData.lost} lost · best streak ${opponent.modelData.best_streak} · ${opponent.modelData.time}`
                    quiet: true
                    size: Theme.small
                }
            }
        }
    }
    Box {
        visible: leaders.count > 0

        Paragraph {
            text: "Leaderboard"
            strong: true
        }
        Repeater {
            id: leaders
            model: App.progress?.leaders ?? []

            RowLayout {
                id: leader

                required property var modelData
                required property int index

                Paragraph {
                    text: `${leader.index + 1}.  ${leader.modelData[0]}`
                    strong: leader.modelData[0] === App.me.name
                }
                Words {
                    text: leader.modelData[1]
                }
            }
        }
    }
}
