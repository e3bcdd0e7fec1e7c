import QtQuick
import Noughts

// The letter of one of the best moves, with its value if there is room. The best one is solid.
Rectangle {
    id: badge

    required property var label
    readonly property bool best: label?.rank === "A"
    readonly property bool showsValue: height >= Theme.px(30)
    readonly property color toneColour: label?.tone === "bad" ? Theme.muted : Theme.good
    readonly property color textColour: best ? Theme.card : Theme.ink

    radius: height * 0.22
    antialiasing: true
    color: best ? toneColour : Qt.tint(Theme.card, Qt.alpha(toneColour, 0.14))
    border.color: toneColour
    border.width: Math.max(1, height * 0.04)

    Grid {
        anchors.centerIn: parent
        columns: 1
        rowSpacing: -badge.height * 0.06
        horizontalItemAlignment: Grid.AlignHCenter

        PlainText {
            text: badge.label?.rank ?? ""
            color: badge.textColour
            size: Math.max(7, badge.height * (badge.showsValue ? 0.44 : 0.72))
            strong: true
            Accessible.ignored: true
        }
        PlainText {
            visible: badge.showsValue
            text: (badge.label?.symbol ?? "") + (badge.label?.text ?? "")
            color: badge.textColour
            size: Math.max(9, badge.height * 0.28)
            wrapMode: Text.NoWrap
            Accessible.ignored: true
        }
    }
}
