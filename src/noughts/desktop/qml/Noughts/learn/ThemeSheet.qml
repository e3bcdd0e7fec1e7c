import QtQuick
import Noughts

// The themes of one game's puzzles.
Sheet {
    id: sheet

    property var game: ({title: "", themes: []})

    title: `${game.title} themes`

    ThemeButtons {
        game: sheet.game
        onStarted: sheet.close()
    }
}
