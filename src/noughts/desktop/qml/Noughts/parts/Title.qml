import QtQuick.Layouts
import Noughts

Heading {
    Layout.topMargin: 0
    size: Theme.title
}
