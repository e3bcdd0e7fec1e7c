import QtQuick
import Noughts

// A move's grade, as its symbol on a coloured disc.
Rectangle {
    id: badge

    required property string symbol

    implicitWidth: Theme.px(22)
    implicitHeight: implicitWidth
    radius: height / 2
    color: ({"!": Theme.good, "?!": Theme.muted, "?": Theme.gold})[symbol] ?? Theme.red

    PlainText {
        anchors.centerIn: parent
        text: badge.symbol
        color: Theme.card
        size: Theme.small
        strong: true
        Accessible.ignored: true
    }
}
