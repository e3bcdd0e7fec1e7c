pragma Singleton
import QtQuick

// All that Python has published, and the controllers whose slots QML calls. See bridge.py.
QtObject {
    id: app

    property var play
    property var setup
    property var preferences
    property var accounts
    property var network
    property var records
    property var reviewer
    property var school
    property var lab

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

    property var offer: null // of a game to resume, or a level to try

    // Accounts, and what they have played.
    property var me: ({name: "", hasPassword: false})
    property var people: []
    property int guestGames
    property string recoveryCode
    property var history: ({lines: [], more: false})
    property var progress: null
    property var review: null

    // The coach. It gives no help while a network game between people is on.
    readonly property bool inEarnest: remote && view.turn !== null && view.seats.some(seat => seat.yours) && !view.seats.some(seat => seat.level)
    property var course: ({lessons: [], games: []})
    property var exercise: null
    property var menace: null

    // The network.
    property bool remote: false
    property var invitation: null
    property var nearby: null // null while looking
    property var joining: ({})

    function receive(json: string): void {
        Object.assign(app, JSON.parse(json));
    }

    function may(action: string): bool {
        return view.can.includes(action);
    }
}
