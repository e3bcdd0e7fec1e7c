import QtQuick
import QtQuick.Layouts
import Noughts

Flow {
    Layout.fillWidth: true
    spacing: Theme.gap
}
