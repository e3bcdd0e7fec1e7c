pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts
import "../format.js" as Format

// A player's results and rating over time, for one game at a time.
ColumnLayout {
    id: progress

    property string picked
    // The game that has been played most comes first.
    readonly property var games: (App.statistics?.games ?? []).slice().sort((a, b) => b.total.played - a.total.played)
    readonly property var game: games.find(game => game.key === picked) ?? games[0] ?? null
    readonly property var curve: game?.ratings ?? []
    readonly property var total: Object.assign({time: Format.clockFace(Math.floor((game?.total.elapsed_ms ?? 0) / 1000))}, game?.total)

    spacing: 12

    OptionPicker {
        options: progress.games.map(game => [game.key, game.title])
        value: progress.game?.key
        onPicked: game => progress.picked = game
    }
    ColumnCard {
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
    ColumnCard {
        Paragraph {
            text: progress.curve.length ? `Rating ${progress.curve[progress.curve.length - 1]}` : "No rating yet"
            strong: true
        }
        Paragraph {
            visible: progress.curve.length === 0
            text: "Finish a game against a level or another profile, with no undo and no help."
            quiet: true
        }
        LineChart {
            visible: progress.curve.length > 0
            values: progress.curve
            guides: [0, 1, 2, 3, 4].map(level => [600 + 200 * level, `Level ${level}`])
            Accessible.name: `Your rating went from ${progress.curve[0]} to ${progress.curve[progress.curve.length - 1]}`
        }
    }
    ColumnCard {
        visible: opponents.count > 0

        Paragraph {
            text: "By opponent"
            strong: true
        }
        Repeater {
            id: opponents
            model: progress.game?.opponents ?? []

            ColumnLayout {
                id: opponent

                required property var modelData
                readonly property var tally: modelData.tally

                spacing: 4

                Paragraph {
                    text: opponent.modelData.name
                }
                FractionBar {
                    Layout.fillWidth: true
                    share: (opponent.tally.won + opponent.tally.drawn / 2) / opponent.tally.played
                }
                Paragraph {
                    text: `${opponent.tally.won} won, ${opponent.tally.drawn} drawn, ${opponent.tally.lost} lost · best streak ${opponent.tally.best_streak} · ${Format.clockFace(Math.floor(opponent.tally.elapsed_ms / 1000))}`
                    quiet: true
                    size: Theme.small
                }
            }
        }
    }
    ColumnCard {
        visible: leaders.count > 0

        Paragraph {
            text: "Leaderboard"
            strong: true
        }
        Repeater {
            id: leaders
            model: progress.game?.leaderboard ?? []

            RowLayout {
                id: leader

                required property var modelData
                required property int index

                Paragraph {
                    text: `${leader.index + 1}.  ${leader.modelData.name}`
                    strong: leader.modelData.is_user
                }
                PlainText {
                    text: leader.modelData.rating
                }
            }
        }
    }
}
