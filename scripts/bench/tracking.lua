-- wrk script. Arguments: files of page ids, user agents and referrers, a seed, and reports a second (0 for no limit).
local ffi = require("ffi")
ffi.cdef("typedef struct { long seconds; long micros; } timeval; int gettimeofday(timeval *, void *);")

local pages, agents, referrers = {}, {}, {}
local clock, random, rate, start, due = ffi.new("timeval"), math.random, 0, 0, 0

local function now()
  ffi.C.gettimeofday(clock, nil)
  return tonumber(clock.seconds) * 1000 + tonumber(clock.micros) / 1000
end

local function pick(items)
  return items[math.floor(#items * random() ^ 3) + 1]
end

function init(args)
  for index, items in ipairs({ pages, agents, referrers }) do
    for line in io.lines(args[index]) do items[#items + 1] = line end
  end
  math.randomseed(tonumber(args[4]))
  rate, start = tonumber(args[5]), now()
  if rate == 0 then delay = nil end
end

function delay()
  due = due + 1000 / rate
  return math.max(0, start + due - now())
end

function request()
  local id = string.format("%08x-%04x-4000-8000-%06x%06x", random(0, 2 ^ 31 - 1), random(0, 65535), random(0, 2 ^ 24 - 1), random(0, 2 ^ 24 - 1))
  local kind = random() < 0.7 and '"view"' or string.format('"click","linkId":"link%d","visibleMs":6000', random(0, 9))
  local visitor = random(300000)
  local body = string.format(
    '{"id":"%s","pageId":"%s","type":%s,"anonId":"visitor-%d","referrer":"https://%s/","screenResolution":"390x844"}',
    id, pages[visitor % #pages + 1], kind, visitor, pick(referrers))
  return wrk.format("POST", "/api/track", { ["Content-Type"] = "application/json", ["User-Agent"] = agents[visitor % #agents + 1] }, body)
end
