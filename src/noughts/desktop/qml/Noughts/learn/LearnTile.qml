import QtQuick
import QtQuick.Layouts
import Noughts

// Something to learn from: its picture, its name and a line about it.
ButtonBase {
    id: tile

    property string about
    property var scene: null
    property var drawing: null
    property string glyph // in place of a scene
    property int pictureSize: Theme.px(Theme.compact ? 56 : 72)
    property bool done: false
    property alias footer: footer.data

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    padding: Theme.gap
    Accessible.description: about

    contentItem: RowLayout {
        spacing: Theme.px(12)

        Item {
            implicitWidth: tile.pictureSize
            implicitHeight: implicitWidth

            BoardThumbnail {
                anchors.fill: parent
                scene: tile.scene
                drawing: tile.drawing
            }
            GlyphDisc {
                anchors.centerIn: parent
                implicitWidth: tile.pictureSize * 0.8
                visible: glyph !== ""
                glyph: tile.glyph
            }
            GlyphDisc {
                x: parent.width - width * 0.75
                y: parent.height - height * 0.85
                implicitWidth: Theme.px(24)
                visible: tile.done
                glyph: "tick"
                color: Theme.good
                ink: Theme.card
            }
        }
        ColumnLayout {
            id: footer
            spacing: Theme.px(3)

            Paragraph {
                text: tile.text
                strong: true
                Accessible.ignored: true
            }
            Paragraph {
                text: tile.about
                quiet: true
                size: Theme.small
                Accessible.ignored: true
            }
        }
    }
}
