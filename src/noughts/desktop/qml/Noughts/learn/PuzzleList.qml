pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

// Every game's puzzles, as a section of the Learn page.
ColumnLayout {
    id: list

    required property real availableWidth
    property bool coursesAreBelow
    signal coursesWanted

    spacing: 12

    RowLayout {
        SectionHeading {
            text: "Puzzles"
        }
        AppButton {
            visible: list.coursesAreBelow
            text: "Go to the courses"
            glyph: "cap"
            onClicked: list.coursesWanted()
        }
    }
    Tiles {
        availableWidth: list.availableWidth

        Repeater {
            model: App.puzzles.games

            PuzzleGameCard {
                required property var modelData
                required property int index

                game: modelData
                picture: App.cards[index]?.picture ?? null
                showsThemes: list.availableWidth >= 700 && list.Window.height >= 900
                onThemesWanted: {
                    themes.game = game;
                    themes.open();
                }
            }
        }
    }
    ThemeSheet {
        id: themes
    }
}
