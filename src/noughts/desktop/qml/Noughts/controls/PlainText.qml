import QtQuick
import Noughts

// Every text is one of these, so that nothing a player wrote is ever read as markup.
Text {
    property int size: Theme.body
    property bool strong: false
    property bool quiet: false

    textFormat: Text.PlainText
    wrapMode: elide === Text.ElideNone ? Text.Wrap : Text.NoWrap
    color: quiet ? Theme.muted : Theme.ink
    font.pixelSize: size
    font.weight: strong ? Font.DemiBold : Font.Normal
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
