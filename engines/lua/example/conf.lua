local layout = require("layout")

function love.conf(config)
  config.window.title = "Gridwright"
  config.window.width, config.window.height = layout.WIDTH, layout.HEIGHT
  config.modules.audio, config.modules.sound = false, false
end
