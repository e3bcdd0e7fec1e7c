import QtQuick.Layouts
import Noughts

// Cards in as many equal columns as fit.
GridLayout {
    required property real availableWidth
    property int narrowest: 270 // before Theme.scale
    property int mostColumns: 4

    columns: Math.max(1, Math.min(mostColumns, Math.floor((availableWidth + columnSpacing) / (Theme.px(narrowest) + columnSpacing))))
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap
    uniformCellWidths: true
}
