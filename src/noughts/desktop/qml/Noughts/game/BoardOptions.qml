import QtQuick.Layouts
import Noughts

// The settings for how a board is drawn.
ColumnLayout {
    spacing: Theme.px(12)

    OptionPicker {
        label: "Five in a row"
        options: [["marks", "Marks in cells"], ["stones", "Stones on lines"]]
        value: App.boardStyle
        onPicked: style => App.preferences.choose("board_style", style)
    }
    OptionPicker {
        label: "Move numbers"
        options: [["hidden", "Hidden"], ["shown", "Shown"]]
        value: App.moveNumbers
        onPicked: numbers => App.preferences.choose("move_numbers", numbers)
    }
}
