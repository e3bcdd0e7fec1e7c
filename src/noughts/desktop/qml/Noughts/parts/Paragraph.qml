import QtQuick.Layouts
import Noughts

Words {
    Layout.fillWidth: true
    visible: text !== ""
}
