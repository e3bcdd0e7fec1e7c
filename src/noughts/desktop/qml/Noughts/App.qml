pragma Singleton
import QtQuick

// All that Python has published, and the controllers whose slots QML calls. See bridge.py.
QtObject {
    id: app

    property var play
    property var setup
    property var preferences

    property string page: "game"
    property var notice: null
    property var look
    property string theme
    property string motion

    // The game: its view, and the position on screen, which is the one after `plies` moves.
    property var view
    property var scene
    property int plies

    // The new-game sheet.
    property var form
    property var cards: []
    property var considered: null

    function receive(json: string): void {
        Object.assign(app, JSON.parse(json));
    }

    function may(action: string): bool {
        return view.can.includes(action);
    }
}
