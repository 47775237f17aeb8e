import type { NoticeWords, PageWords } from './en';

export const page: PageWords = {
  madeWith: 'Hecho con',
  verified: 'Verificado',
  allLinksOf: (name) => `Todos los enlaces de ${name} en un solo lugar.`,
  website: 'Sitio web',
  email: 'Correo electrónico',
  phone: 'Teléfono',
  playHere: (provider) => `Reproducir aquí, desde ${provider}`,
  share: 'Compartir esta página',
  linkCopied: 'Enlace copiado',
  legalNotice: 'Aviso legal',
  privacy: 'Privacidad',
  whatIsCounted: 'Qué se contabiliza',
  onSale: 'Entradas',
  soldOut: 'Agotado',
  soon: 'Pronto',
  free: 'Gratis',
  cancelled: 'Cancelado',
  addToCalendar: 'Añadir al calendario',
  moreDates: 'Más fechas',
  saveContact: 'Guardar contacto',
  optionalName: 'Nombre (opcional)',
  signUp: 'Suscribirme',
  consent: (name) => `Acepto recibir correos de ${name} y puedo darme de baja cuando quiera.`,
  tryAgain: 'No se ha podido enviar. Inténtalo de nuevo.',
  privatePreview: 'Vista previa privada, sin formularios.',
};

export const notices: NoticeWords = {
  backTo: (name) => `Volver a ${name}`,
  gone: 'Esto ya no está aquí.',
  subscribed: 'Gracias. Ya estás en la lista.',
  checkMail: 'Ya casi está: confirma con el enlace del correo, si aún no estás en la lista.',
  badEmail: 'Escribe una dirección de correo válida.',
  badName: 'El nombre admite hasta 100 caracteres y ninguna dirección web.',
  tooMany: 'Hay demasiadas suscripciones ahora mismo. Inténtalo más tarde.',
  listFull: 'Esta lista está llena.',
  formChanged: 'Este formulario ha cambiado o ya no existe. Vuelve a cargar la página.',
  confirmTitle: (name) => `Confirma tu suscripción a ${name}`,
  confirmMail: (page) =>
    `Esta dirección se introdujo en el formulario de ${page}. Para confirmar, abre este enlace en un plazo de 7 días:`,
  notYou: 'Si no has sido tú, no hagas nada. Puedes darte de baja cuando quieras:',
  confirm: 'Confirmar',
  linkExpired: 'Este enlace ya no funciona. Vuelve a suscribirte.',
  unsubscribeTitle: (name) => `¿Dejar de recibir correos de ${name}?`,
  unsubscribe: 'Darme de baja',
  unsubscribed: 'Ya no estás en esta lista.',
  counts:
    'Esta página contabiliza visitas y clics. De cada uno registra la hora, el enlace, cuánto tiempo estuvo visible la página, tu país, el agente de usuario de tu navegador y el tamaño de pantalla, el sitio del que vienes y las etiquetas de campaña de la dirección. Tu dirección IP no se guarda.',
  countsNothing: 'Esta página no contabiliza visitas ni clics, y no guarda nada en tu navegador.',
  storedId:
    'Tu navegador guarda un identificador aleatorio y, hasta 30 minutos, los informes que no se pudieron entregar. El identificador solo se registra como un hash distinto para cada página. Con Do Not Track o Global Privacy Control, o con el almacenamiento bloqueado, se aplica lo siguiente.',
  dailyId:
    'No se guarda nada en tu navegador. Los visitantes se distinguen por un código creado a partir de su dirección IP y su navegador, con una clave que cambia a diario y después se descarta.',
  thirdParties: 'La página no carga nada de otras empresas salvo que abras un reproductor.',
  signupData: (name) =>
    `Si te suscribes, ${name} recibe tu correo, tu nombre si lo indicas, el texto que aceptaste, la hora y el sitio del que vienes. Aquí, una dirección sin confirmar se borra a los 7 días, y una dada de baja a los 90.`,
  whoHosts: 'Quién aloja esta página',
};
