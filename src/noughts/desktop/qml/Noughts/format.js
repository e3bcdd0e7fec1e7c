.pragma library

// Whole seconds as m:ss or h:mm:ss.
function clockFace(seconds) {
    const two = number => String(number).padStart(2, "0"), minutes = Math.floor(seconds / 60);
    return (minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes % 60)}` : minutes) + `:${two(seconds % 60)}`;
}
