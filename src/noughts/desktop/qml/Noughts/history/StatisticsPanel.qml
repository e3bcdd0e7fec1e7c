pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts
import "../format.js" as Format

// A player's stars, results and rating over time, for one game at a time.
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
    StarsCard {
        visible: progress.game !== null
        rungs: progress.game?.rungs ?? []
        rule: progress.game?.star_rule ?? ""
    }
    ColumnCard {
        GridLayout {
            columns: Theme.compact ? 3 : 6
            rowSpacing: 12

            Repeater {
                model: [["played", "Played"], ["won", "Won"], ["drawn", "Drawn"], ["lost", "Lost"], ["best_streak", "Best streak"], ["time", "Time played"]]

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
            text: "Finish a game against the computer or another profile, with no hint and no undo."
            quiet: true
        }
        RatingChart {
            visible: progress.curve.length > 0
            values: progress.curve
            rungs: progress.curve.length ? progress.game.rungs : []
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

            OpponentResults {}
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
