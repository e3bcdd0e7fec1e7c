import QtQuick
import QtQuick.Layouts
import Noughts

// The face of the opponent who is suggested next. A tap starts that game.
ButtonBase {
    id: button

    required property var rung // a RungCard, or null

    horizontalPadding: Theme.tight ? 2 : Theme.gap
    verticalPadding: Theme.tight ? 2 : Theme.px(6)
    tip: Theme.tight ? text : rung?.about ?? ""
    onClicked: App.send("PlayOpponent", {game: rung.game, opponent: rung.key})

    contentItem: RowLayout {
        spacing: Theme.tight ? 0 : Theme.gap

        Picture {
            Layout.fillWidth: Theme.tight
            name: button.rung?.picture ?? ""
            size: Theme.px(Theme.tight ? 36 : 40)
        }
        Paragraph {
            visible: !Theme.tight
            text: button.text
            strong: true
            Accessible.ignored: true
        }
        Glyph {
            name: "on"
            size: Theme.px(Theme.tight ? 16 : 24)
        }
    }
}
