import QtQuick
import QtQuick.Layouts
import Noughts

// A card with a glyph and a heading, over a column of things. In a row of cards, all are as tall.
ColumnCard {
    id: card

    property string title
    property string glyph

    Layout.fillHeight: true
    Layout.preferredWidth: 1

    RowLayout {
        spacing: Theme.px(10)

        GlyphDisc {
            implicitWidth: Theme.control
            glyph: card.glyph
            color: Theme.glow
        }
        SectionHeading {
            Layout.topMargin: 0
            text: card.title
        }
    }
}
