-- wrk script. Argument: a file with a host and a path on each line.
local requests, sent = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    local host, path = line:match("([^/]+)(.*)")
    requests[#requests + 1] = wrk.format("GET", path, { ["Host"] = host, ["Accept-Encoding"] = "gzip, br" })
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
