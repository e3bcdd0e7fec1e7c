pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

// One game's puzzles: the user's rating, a button to start, and the way to its themes.
Card {
    id: card

    required property var game
    property var picture: null
    property bool showsThemes
    signal themesWanted

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    implicitHeight: column.implicitHeight

    ColumnLayout {
        id: column
        width: parent.width
        spacing: 0

        RowLayout {
            spacing: 0

            GameCard {
                text: card.game.title
                rule: card.game.standing
                picture: card.picture
                Accessible.role: Accessible.Button
                Accessible.name: `${text} puzzles`
                onClicked: App.send("StartPuzzle", {game: card.game.game})
            }
            AppButton {
                Layout.rightMargin: Theme.gap
                visible: !card.showsThemes
                text: "Themes"
                Accessible.name: `${card.game.title} themes`
                onClicked: card.themesWanted()
            }
        }
        ThemeButtons {
            Layout.margins: Theme.gap
            Layout.topMargin: 4
            visible: card.showsThemes
            game: card.game
        }
    }
}
