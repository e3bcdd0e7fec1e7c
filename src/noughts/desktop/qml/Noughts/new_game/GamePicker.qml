pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

// The games as cards, and a board of one's own size. `key` is what has been chosen.
ColumnLayout {
    id: choice

    property string featured: "3x3" // empty for a custom board
    property int columns: 7
    property int rows: 6
    property int length: 4
    property string suffix: ""
    readonly property string key: featured || `${columns}x${rows}k${length}${suffix}`

    function show(game: var): void {
        featured = App.cards.some(card => card.key === game.key) ? game.key : "";
        if (!featured)
            ({columns, rows, length, suffix} = game.custom);
    }

    spacing: 12

    GridLayout {
        columns: Math.max(1, Math.floor(choice.width / 230))
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: App.cards.length

            GameCard {
                required property int index
                readonly property var game: App.cards[index]

                text: game.title
                rule: game.rule
                picture: game.picture
                picked: choice.featured === game.key
                onClicked: choice.featured = game.key
            }
        }
        GameCard {
            Layout.columnSpan: parent.columns
            small: true
            text: "Custom size"
            rule: picked ? App.gameDescription?.rule ?? "" : "Any board up to 26x26"
            picked: choice.featured === ""
            onClicked: choice.featured = ""
        }
    }
    Flow {
        Layout.fillWidth: true
        visible: choice.featured === ""
        spacing: 16

        Stepper {
            label: "Width"
            from: 3
            to: 26
            value: choice.columns
            onStepped: value => choice.columns = value
        }
        Stepper {
            label: "Height"
            from: 3
            to: 26
            value: choice.rows
            onStepped: value => choice.rows = value
        }
        Stepper {
            label: "In a row"
            from: 3
            to: 6
            value: choice.length
            onStepped: value => choice.length = value
        }
        OptionPicker {
            width: 290
            label: "A line"
            options: [["", "Wins"], ["-exact", "Wins if exact"], ["-misere", "Loses"]]
            value: choice.suffix
            onPicked: suffix => choice.suffix = suffix
        }
    }
}
