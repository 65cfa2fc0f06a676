-- Puts a new number in place of @N@ in each request, and a new address in place of @ADDRESS@.
local number = os.time() % 4000 * 1000000

function init(arguments)
  template = arguments[1]
end

local function fill(text)
  local address = string.format("2001:db8:%x:%x::1", math.floor(number / 65536), number % 65536)
  return (text:gsub("@N@", string.format("%d", number)):gsub("@ADDRESS@", address))
end

function request()
  number = number + 1
  local headers = {}
  for name, value in pairs(wrk.headers) do headers[name] = fill(value) end
  if template == "" then return wrk.format("GET", fill(wrk.path), headers) end
  return wrk.format("POST", fill(wrk.path), headers, fill(template))
end
