import QtQuick.Layouts
import Noughts

// Cards in as many columns as fit.
GridLayout {
    required property real availableWidth

    columns: Math.max(1, Math.floor(availableWidth / 300))
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap
}
