import QtQuick
import QtQuick.Layouts
import Noughts

// The large green button that starts a game, with a picture of whoever it is against.
ButtonBase {
    id: button

    property string picture

    padding: Theme.px(6)
    leftPadding: picture ? padding : rightPadding
    rightPadding: Theme.px(Theme.compact ? 12 : 24)
    fill: Theme.good

    contentItem: RowLayout {
        spacing: Theme.px(Theme.compact ? 6 : 12)

        Picture {
            Layout.preferredWidth: name ? size : 0
            name: button.picture
            size: Theme.px(Theme.tight ? 42 : 52)
        }
        Glyph {
            name: "play"
            fill: color
            size: Theme.px(Theme.tight ? 30 : 36)
            Layout.preferredWidth: size
            Layout.preferredHeight: size
            color: Theme.paper
        }
        PlainText {
            text: button.text
            color: Theme.paper
            size: Theme.compact ? Theme.large : Theme.title
            strong: true
            Accessible.ignored: true
        }
    }
}
