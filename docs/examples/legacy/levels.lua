local directions = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

return {
    rowNumber = 4,
    colNumber = 5,
    levelMap = {
        {
            1,1,0,1,1,
            1,1,1,1,1,
            1,1,1,1,1,
            1,1,0,1,1,
        },
        -- This one has a tile too many.
        {
            0,0,1,0,0,
            0,1,1,1,0,
            1,1,1,1,1,
            1,1,0,1,1,
        },
    },
}
