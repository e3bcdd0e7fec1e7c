pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

Scroller {
    id: page

    component Tiles: GridLayout {
        columns: Math.max(1, Math.floor(page.width / 300))
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
    }

    Component.onCompleted: {
        App.school.survey();
        if (!App.cards.length)
            App.setup.browse();
    }

    Title {
        text: "A first course"
    }
    Tiles {
        Repeater {
            model: App.course.lessons

            GameCard {
                required property var modelData
                required property int index

                small: true
                glyph: modelData.done ? "tick" : "cap"
                text: modelData.title
                rule: modelData.about + (modelData.done ? ". Done!" : "")
                Accessible.role: Accessible.Button
                onClicked: Qt.callLater(App.school.lesson, index)
            }
        }
    }
    Heading {
        text: "Puzzles"
    }
    Paragraph {
        text: "They get harder as you solve them, and your own mistakes come back among them."
        quiet: true
    }
    Tiles {
        Repeater {
            model: App.course.games

            GameCard {
                required property var modelData
                required property int index

                text: modelData.title
                rule: modelData.about
                picture: App.cards[index]?.picture ?? null
                Accessible.role: Accessible.Button
                Accessible.name: `${text} puzzles`
                onClicked: App.school.puzzle(modelData.key)
            }
        }
    }
    Heading {
        text: "A machine that learns"
    }
    GameCard {
        small: true
        glyph: "bulb"
        text: "Meet MENACE"
        rule: "304 matchboxes of beads, which get better at 3x3 with every game"
        Accessible.role: Accessible.Button
        onClicked: Qt.callLater(App.lab.open)
    }
}
