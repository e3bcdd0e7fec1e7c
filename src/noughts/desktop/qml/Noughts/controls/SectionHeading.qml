import QtQuick
import QtQuick.Layouts
import Noughts

Paragraph {
    Layout.topMargin: Theme.gap
    size: Theme.large
    strong: true
    Accessible.role: Accessible.Heading
}
