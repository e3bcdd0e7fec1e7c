pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

ScrollColumn {
    id: page

    component Tiles: GridLayout {
        columns: Math.max(1, Math.floor(page.width / 300))
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
    }

    Component.onCompleted: {
        App.send("ShowCourse");
        if (!App.cards.length)
            App.send("ShowMenu");
    }

    PageTitle {
        text: "A first course"
    }
    Tiles {
        Repeater {
            model: App.course.lessons

            GameCard {
                required property var modelData

                small: true
                glyph: modelData.done ? "tick" : "cap"
                text: modelData.title
                rule: modelData.about + (modelData.done ? ". Done!" : "")
                Accessible.role: Accessible.Button
                onClicked: Qt.callLater(App.send, "StartLesson", {key: modelData.key})
            }
        }
    }
    SectionHeading {
        text: "Puzzles"
    }
    Paragraph {
        text: "They get harder as you solve them, and your own mistakes come back among them."
        quiet: true
    }
    Tiles {
        Repeater {
            model: App.course.puzzles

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
