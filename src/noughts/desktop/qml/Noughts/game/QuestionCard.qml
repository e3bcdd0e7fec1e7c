import QtQuick
import QtQuick.Layouts
import Noughts

// A question that can wait: the board stays playable beside it.
Card {
    id: question

    property string text
    property string action
    property string refusal: "No, thanks"
    signal answered(bool yes)

    Layout.fillWidth: true
    implicitHeight: parts.implicitHeight + 2 * parts.anchors.margins
    color: Theme.glow

    GridLayout {
        id: parts
        anchors.fill: parent
        anchors.margins: Theme.compact ? 6 : 14
        anchors.leftMargin: 14
        columns: Theme.compact ? 3 : 2

        Paragraph {
            Layout.columnSpan: Theme.compact ? 1 : 2
            text: question.text
            size: Theme.compact ? Theme.small : Theme.body
        }
        AppButton {
            Layout.fillWidth: !Theme.compact
            text: question.action
            kind: "main"
            onClicked: question.answered(true)
        }
        AppButton {
            text: question.refusal
            glyph: Theme.compact ? "close" : ""
            iconOnly: Theme.compact
            kind: "quiet"
            onClicked: question.answered(false)
        }
    }
}
