pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

ColumnLayout {
    id: history

    property string game
    property string result
    property int leaf
    readonly property string filter: JSON.stringify([game, result, opponent.text])

    function list(): void {
        problem.text = App.records.list(game, result, opponent.text, leaf);
    }

    spacing: Theme.gap
    Component.onCompleted: list()
    onLeafChanged: list()
    onFilterChanged: {
        leaf = 0;
        list();
    }

    Press {
        id: filters
        text: "Filter"
        glyph: "sliders"
        kind: checked ? "main" : "quiet"
        checkable: true
        onToggled: {
            history.game = history.result = opponent.text = "";
            if (!App.cards.length)
                App.setup.browse();
        }
    }
    Box {
        visible: filters.checked

        Choice {
            label: "Game"
            options: [["", "All games"]].concat(App.cards.map(card => [card.key, card.title]))
            value: history.game
            onPicked: game => history.game = game
        }
        Choice {
            label: "Result"
            options: [["", "Any"], ["won", "Won"], ["drawn", "Drawn"], ["lost", "Lost"], ["unfinished", "Unfinished"]]
            value: history.result
            onPicked: result => history.result = result
        }
        Field {
            id: opponent
            label: "Opponent"
            example: "A name, a level or a bot"
        }
    }
    Problem {
        id: problem
    }
    Paragraph {
        visible: App.history.lines.length === 0 && !problem.text
        text: filters.checked ? "No game fits that." : "No games yet. Every game you play will be here."
        quiet: true
    }
    Repeater {
        model: App.history.lines

        Pressable {
            id: row

            required property var modelData

            Layout.fillWidth: true
            padding: 10
            horizontalPadding: 14
            text: `Game ${modelData.id}, ${modelData.result}, ${modelData.title}, ${modelData.players}, ${modelData.when}`
            onClicked: Qt.callLater(App.reviewer.open, modelData.id, App.inEarnest)

            contentItem: RowLayout {
                spacing: 12

                ColumnLayout {
                    spacing: 2

                    Paragraph {
                        text: `${row.modelData.title} · ${row.modelData.players}`
                        elide: Text.ElideRight
                    }
                    Paragraph {
                        text: [row.modelData.when, `${row.modelData.moves} ${row.modelData.moves === 1 ? "move" : "moves"}`, row.modelData.remark && `unrated: ${row.modelData.remark}`].filter(Boolean).join(" · ")
                        quiet: true
                        size: Theme.small
                    }
                }
                Words {
                    Layout.maximumWidth: row.width * 0.4
                    text: row.modelData.result
                    color: ({Won: Theme.good, Lost: Theme.red})[text] ?? Theme.muted
                    strong: true
                    elide: Text.ElideRight
                }
            }
        }
    }
    Buttons {
        Press {
            visible: history.leaf > 0
            text: "Newer"
            onClicked: history.leaf -= 1
        }
        Press {
            visible: App.history.more
            text: "Older"
            onClicked: history.leaf += 1
        }
    }
}
