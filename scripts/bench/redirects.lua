-- wrk script. Arguments: files with a path, and with a user agent, on each line.
local requests, sent = {}, 0

function init(args)
  local agents = {}
  for line in io.lines(args[2]) do agents[#agents + 1] = line end
  for path in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("GET", path, { ["User-Agent"] = agents[#requests % #agents + 1] })
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
