-- wrk script. Arguments: the number of pages, and "host" to ask for each at its own domain.
local requests, sent = {}, 0

function init(args)
  for n = 1, tonumber(args[1]) do
    local path, headers = "/u/page" .. (n - 1), { ["Accept-Encoding"] = "gzip, br" }
    if args[2] == "host" then
      path, headers["Host"] = "/", "page" .. (n - 1) .. ".example"
    end
    requests[n] = wrk.format("GET", path, headers)
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
