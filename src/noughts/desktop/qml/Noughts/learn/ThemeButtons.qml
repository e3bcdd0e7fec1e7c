pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A button for each theme of one game's puzzles.
ButtonRow {
    id: row

    required property var game
    signal started

    spacing: 6

    Repeater {
        model: row.visible ? row.game.themes : []

        AppButton {
            required property var modelData

            text: modelData.title
            horizontalPadding: 10
            Accessible.name: `${row.game.title}: ${text}`
            onClicked: {
                Qt.callLater(App.send, "StartPuzzle", {game: row.game.game, theme: modelData.key});
                row.started();
            }
        }
    }
}
