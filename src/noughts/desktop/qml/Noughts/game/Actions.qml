import QtQuick
import QtQuick.Layouts
import Noughts

GridLayout {
    id: actions

    property bool listing: false // whether a compact window shows the moves
    signal resigning

    component Act: Press {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        stacked: true
        wordless: Theme.tight
    }

    columns: Theme.compact ? -1 : App.inEarnest ? 4 : 3
    columnSpacing: Theme.compact ? 4 : 6
    rowSpacing: 6

    Act {
        text: "Undo"
        glyph: "undo"
        keys: "Ctrl+Z"
        enabled: App.may("undo")
        onClicked: App.play.send("undo")
    }
    Act {
        text: "Redo"
        glyph: "redo"
        keys: "Ctrl+Shift+Z Ctrl+Y"
        enabled: App.may("redo")
        onClicked: App.play.send("redo")
    }
    Act {
        visible: !App.inEarnest
        text: "Hint"
        glyph: "bulb"
        keys: "H"
        enabled: App.may("hint")
        onClicked: App.play.send("hint")
    }
    Act {
        visible: !App.inEarnest
        text: "Values"
        glyph: "eye"
        keys: "V"
        kind: App.view.values ? "main" : "plain"
        enabled: App.may("values")
        Accessible.checkable: true
        Accessible.checked: App.view.values !== null
        onClicked: App.play.send("values")
    }
    Act {
        text: "Resign"
        glyph: "flag"
        enabled: App.may("resign")
        onClicked: actions.resigning()
    }
    Act {
        text: "Restart"
        glyph: "again"
        keys: "Ctrl+R"
        enabled: App.may("new")
        onClicked: App.play.send("new")
    }
    Act {
        visible: Theme.compact
        text: "Moves"
        glyph: "list"
        kind: actions.listing ? "main" : "plain"
        onClicked: actions.listing = !actions.listing
    }
}
