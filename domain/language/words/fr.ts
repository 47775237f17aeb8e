import type { NoticeWords, PageWords } from './en';

export const page: PageWords = {
  madeWith: 'Créé avec',
  verified: 'Vérifié',
  allLinksOf: (name) => `Tous les liens de ${name} au même endroit.`,
  website: 'Site web',
  email: 'E-mail',
  phone: 'Téléphone',
  playHere: (provider) => `Lire ici, depuis ${provider}`,
  share: 'Partager cette page',
  linkCopied: 'Lien copié',
  legalNotice: 'Mentions légales',
  privacy: 'Confidentialité',
  whatIsCounted: 'Ce qui est mesuré',
  onSale: 'Billets',
  soldOut: 'Complet',
  soon: 'Bientôt',
  free: 'Gratuit',
  cancelled: 'Annulé',
  addToCalendar: 'Ajouter au calendrier',
  moreDates: 'Plus de dates',
  saveContact: 'Enregistrer le contact',
  optionalName: 'Nom (facultatif)',
  signUp: 'S’inscrire',
  consent: (name) => `J’accepte de recevoir des e-mails de ${name} et peux me désinscrire à tout moment.`,
  tryAgain: 'L’envoi a échoué. Veuillez réessayer.',
  privatePreview: 'Aperçu privé, formulaires désactivés.',
};

export const notices: NoticeWords = {
  backTo: (name) => `Retour à ${name}`,
  gone: 'Ce contenu n’est plus disponible.',
  subscribed: 'Merci. Votre inscription est enregistrée.',
  checkMail: 'Presque fini : confirmez avec le lien reçu par e-mail, si ce n’est pas déjà fait.',
  badEmail: 'Veuillez saisir une adresse e-mail valide.',
  badName: 'Le nom est limité à 100 caractères, sans adresse web.',
  tooMany: 'Trop d’inscriptions en ce moment. Veuillez réessayer plus tard.',
  listFull: 'Cette liste est complète.',
  formChanged: 'Ce formulaire a changé ou n’existe plus. Veuillez recharger la page.',
  confirmTitle: (name) => `Confirmez votre inscription auprès de ${name}`,
  confirmMail: (page) =>
    `Cette adresse a été saisie dans le formulaire de ${page}. Pour confirmer, ouvrez ce lien sous 7 jours :`,
  notYou: 'Si ce n’était pas vous, ne faites rien. Vous pouvez vous désinscrire à tout moment :',
  confirm: 'Confirmer',
  linkExpired: 'Ce lien ne fonctionne plus. Veuillez vous réinscrire.',
  unsubscribeTitle: (name) => `Ne plus recevoir d’e-mails de ${name} ?`,
  unsubscribe: 'Se désinscrire',
  unsubscribed: 'Vous ne figurez plus sur cette liste.',
  counts:
    'Cette page compte les vues et les clics. Pour chacun, elle enregistre l’heure, le lien, la durée d’affichage de la page, votre pays, l’agent utilisateur de votre navigateur et la taille de l’écran, le site d’où vous venez et les paramètres de campagne de l’adresse. Votre adresse IP n’est pas conservée.',
  countsNothing: 'Cette page ne compte ni les vues ni les clics, et ne stocke rien dans votre navigateur.',
  storedId:
    'Votre navigateur conserve un identifiant aléatoire et, jusqu’à 30 minutes, les relevés qui n’ont pas pu être transmis. L’identifiant n’est enregistré que sous une forme hachée, différente pour chaque page. Avec Do Not Track ou Global Privacy Control, ou si le stockage est bloqué, ce qui suit s’applique à la place.',
  dailyId:
    'Rien n’est stocké dans votre navigateur. Les visiteurs sont distingués par un code tiré de leur adresse IP et de leur navigateur, avec une clé qui change chaque jour puis est supprimée.',
  thirdParties: 'La page ne charge rien provenant d’autres entreprises, sauf si vous ouvrez un lecteur.',
  signupData: (name) =>
    `Si vous vous inscrivez, ${name} reçoit votre adresse e-mail, votre nom si vous l’indiquez, le texte accepté, l’heure et le site d’où vous venez. Ici, une adresse non confirmée est supprimée après 7 jours, et une adresse désinscrite après 90.`,
  whoHosts: 'Qui héberge cette page',
};
