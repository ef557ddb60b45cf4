import {
  ErrorCodes,
  ExitNotification,
  InitializeRequest,
  Message,
  type MessageStrategy,
  type MessageWriter,
  type ResponseMessage,
  ShutdownRequest,
} from "vscode-languageserver";

const REFUSALS = {
  new: { code: ErrorCodes.ServerNotInitialized, message: "Send initialize first." },
  running: { code: ErrorCodes.InvalidRequest, message: "The server is initialized already." },
  ended: { code: ErrorCodes.InvalidRequest, message: "The server has been shut down." },
};

/** Out of turn, a request gets an error and a notification is dropped. The library does neither. */
export function inTurn(writer: MessageWriter): MessageStrategy {
  let state: keyof typeof REFUSALS = "new";
  return {
    handleMessage(message, next) {
      if (Message.isNotification(message)) {
        return state === "running" || message.method === ExitNotification.type.method
          ? next(message)
          : undefined;
      }
      if (!Message.isRequest(message)) return next(message);
      const { id, method } = message;
      if (state !== (method === InitializeRequest.method ? "new" : "running")) {
        const refusal: ResponseMessage = { jsonrpc: "2.0", id, error: REFUSALS[state] };
        return writer.write(refusal);
      }
      state = method === ShutdownRequest.method ? "ended" : "running";
      return next(message);
    },
  };
}
