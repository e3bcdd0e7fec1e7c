import QtQuick.Layouts
import Noughts

PlainText {
    Layout.fillWidth: true
    visible: text !== ""
}
