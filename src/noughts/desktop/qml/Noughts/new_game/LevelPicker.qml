import QtQuick
import QtQuick.Layouts
import Noughts

// A level or a named bot, out of those that play the game being chosen.
ColumnLayout {
    id: choice

    property string label
    property string wanted
    readonly property var levels: App.gameDescription?.levels ?? []
    readonly property var bots: App.gameDescription?.bots ?? []
    readonly property var all: levels.concat(bots)
    readonly property string key: all.some(entry => entry.key === wanted) ? wanted : App.gameDescription?.default ?? ""

    spacing: 6

    OptionPicker {
        label: choice.label
        options: choice.levels.map(level => [level.key, level.heading])
        value: choice.key
        onPicked: key => choice.wanted = key
    }
    OptionPicker {
        label: "Or a simple bot"
        options: choice.bots.map(bot => [bot.key, bot.name])
        value: choice.key
        onPicked: key => choice.wanted = key
    }
    Paragraph {
        text: choice.all.find(entry => entry.key === choice.key)?.about ?? ""
        quiet: true
        size: Theme.small
    }
}
