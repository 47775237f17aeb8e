-- wrk script. Argument: the number of pages.
local requests, sent = {}, 0

function init(args)
  for n = 1, tonumber(args[1]) do
    requests[n] = wrk.format("GET", "/u/page" .. (n - 1), { ["Accept-Encoding"] = "gzip, br" })
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
