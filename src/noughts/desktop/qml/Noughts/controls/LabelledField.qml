import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Noughts

ColumnLayout {
    id: field

    property string label
    property bool secret: false
    property alias text: input.text
    property alias example: input.placeholderText
    property alias readOnly: input.readOnly
    signal accepted
    signal edited

    function focusInput(): void {
        input.forceActiveFocus();
    }

    Layout.fillWidth: true
    Layout.alignment: Qt.AlignTop
    spacing: Theme.px(6)

    Paragraph {
        text: field.label
        quiet: true
        size: Theme.small
        Accessible.ignored: true
    }
    TextField {
        id: input
        Layout.fillWidth: true
        implicitWidth: 60
        implicitHeight: Theme.control
        leftPadding: Theme.px(12)
        maximumLength: 1001 // one too many, so that Python names the limit and nothing is cut unseen
        echoMode: field.secret ? TextInput.Password : TextInput.Normal
        Accessible.name: field.label
        onAccepted: field.accepted()
        onTextEdited: field.edited()

        background: Card {
            border.color: input.activeFocus ? Theme.gold : Theme.grid
            border.width: input.activeFocus ? 2 : 1
        }
    }
}
