pragma ComponentBehavior: Bound
import QtQuick
import Noughts

ScrollColumn {
    id: page

    Component.onCompleted: {
        App.send("ShowPuzzles");
        if (!App.cards.length)
            App.send("ShowMenu");
    }

    LessonList {
        availableWidth: page.width
    }
    SectionHeading {
        text: "Puzzles"
    }
    Paragraph {
        text: "They get harder as you solve them, and your own mistakes come back among them."
        quiet: true
    }
    Tiles {
        availableWidth: page.width

        Repeater {
            model: App.puzzles.games

            GameCard {
                required property var modelData
                required property int index

                text: modelData.title
                rule: modelData.score
                picture: App.cards[index]?.picture ?? null
                Accessible.role: Accessible.Button
                Accessible.name: `${text} puzzles`
                onClicked: App.send("StartPuzzle", {game: modelData.game})
            }
        }
    }
    SectionHeading {
        text: "A machine that learns"
    }
    GameCard {
        small: true
        glyph: "bulb"
        text: "Meet MENACE"
        rule: "304 matchboxes of beads, which get better at 3x3 with every game"
        Accessible.role: Accessible.Button
        onClicked: App.open("menace", "OpenMenace")
    }
}
