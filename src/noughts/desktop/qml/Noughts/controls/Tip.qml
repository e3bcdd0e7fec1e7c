import QtQuick
import QtQuick.Controls.Basic
import Noughts

// A few words about a button, while the pointer rests on it.
ToolTip {
    id: tip

    visible: true
    delay: 600
    timeout: 1500 + 60 * text.length
    width: Math.min(implicitWidth, Theme.px(300))
    horizontalPadding: Theme.px(10)

    contentItem: PlainText {
        text: tip.text
        color: Theme.paper
        size: Theme.small
        Accessible.ignored: true
    }
    background: Card {
        color: Theme.ink
        radius: Theme.gap
    }
}
