import QtQuick.Layouts
import Noughts

SectionHeading {
    Layout.topMargin: 0
    size: Theme.title
}
