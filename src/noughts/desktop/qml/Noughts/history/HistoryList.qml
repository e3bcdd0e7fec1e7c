pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

ColumnLayout {
    id: history

    property string game
    property string result
    property int pageNumber
    readonly property string filter: JSON.stringify([game, result, opponent.text])

    function list(): void {
        problem.text = App.request("ListGames", {game, result, opponent: opponent.text, page: pageNumber});
    }

    spacing: Theme.gap
    Component.onCompleted: list()
    onPageNumberChanged: list()
    onFilterChanged: {
        pageNumber = 0;
        list();
    }

    Connections {
        target: App
        function onHistoryOutdated(): void {
            history.list();
        }
    }
    AppButton {
        id: filters
        text: "Filter"
        glyph: "sliders"
        kind: checked ? "main" : "quiet"
        checkable: true
        onToggled: {
            history.game = history.result = opponent.text = "";
            if (!App.cards.length)
                App.send("ShowMenu");
        }
    }
    ColumnCard {
        visible: filters.checked

        OptionPicker {
            label: "Game"
            options: [["", "All games"]].concat(App.cards.map(card => [card.key, card.title]))
            value: history.game
            onPicked: game => history.game = game
        }
        OptionPicker {
            label: "Result"
            options: [["", "Any"], ["won", "Won"], ["drawn", "Drawn"], ["lost", "Lost"], ["unfinished", "Unfinished"]]
            value: history.result
            onPicked: result => history.result = result
        }
        LabelledField {
            id: opponent
            label: "Opponent"
            example: "A name, such as Pip"
        }
    }
    ErrorText {
        id: problem
    }
    Paragraph {
        visible: App.history.rows.length === 0 && !problem.text
        text: filters.checked ? "No game fits that." : "No games yet. Every game you play will be here."
        quiet: true
    }
    Repeater {
        model: App.history.rows

        ButtonBase {
            id: row

            required property var modelData

            Layout.fillWidth: true
            padding: 10
            horizontalPadding: 14
            text: `Game ${modelData.id}, ${modelData.result}, ${modelData.title}, ${modelData.players}, ${modelData.when}`
            onClicked: App.open("review", "ReviewStoredGame", {game_id: modelData.id})

            contentItem: RowLayout {
                spacing: 12

                Picture {
                    name: row.modelData.picture
                    size: Theme.px(36)
                }
                ColumnLayout {
                    spacing: 2

                    Paragraph {
                        text: `${row.modelData.title} · ${row.modelData.players}`
                    }
                    Paragraph {
                        text: [row.modelData.when, `${row.modelData.moves} ${row.modelData.moves === 1 ? "move" : "moves"}`, row.modelData.unrated_for && `unrated: ${row.modelData.unrated_for}`].filter(Boolean).join(" · ")
                        quiet: true
                        size: Theme.small
                    }
                }
                PlainText {
                    Layout.maximumWidth: row.width * 0.4
                    text: row.modelData.result
                    color: ({won: Theme.good, lost: Theme.red})[row.modelData.outcome] ?? Theme.muted
                    strong: true
                    elide: Text.ElideRight
                }
            }
        }
    }
    ButtonRow {
        AppButton {
            visible: history.pageNumber > 0
            text: "Newer"
            onClicked: history.pageNumber -= 1
        }
        AppButton {
            visible: App.history.more
            text: "Older"
            onClicked: history.pageNumber += 1
        }
    }
}
